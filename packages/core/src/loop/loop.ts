import type { EventSink } from '../generate/event-stream.ts';
import { generateReply } from '../generate/generate.ts';
import { runWithHook } from '../generate/hooks.ts';
import { raceWithAbort } from '../http/abort.ts';
import { ToolwireError, toToolwireError } from '../types/errors.ts';
import type { Message } from '../types/messages.ts';
import type { Note, Reply } from '../types/reply.ts';
import type { Request } from '../types/request.ts';
import type { PausedRun, Progress, Resume, RunEvent, RunRequest, RunResult, RunStop, Step } from '../types/run.ts';
import type { ToolChoice } from '../types/settings.ts';
import { removeForcedChoice } from '../types/settings.ts';
import type { AnyTool } from '../types/tool.ts';
import { addUsage, NO_USAGE, type Usage } from '../types/usage.ts';
import { omitNullish } from '../util/json.ts';
import { STEP_CHANGES, validateOptions, validateRequestOptions } from '../validation/options.ts';
import { validateRequest, validateRunOptions } from '../validation/request.ts';
import { validateDecisions } from './decisions.ts';
import type { ToolCallExecutor } from './executor.ts';
import { isChoiceSatisfied } from './forced-choice.ts';
import { processJournal } from './journal.ts';
import { toLateResult } from './log-replay.ts';
import { createResumedStep, type OpenTurn, restorePausedRun } from './pause.ts';
import type { RunLog } from './run-log.ts';
import { openStoredRun, restoreFinalReply, selectOpenDecisions } from './stored-run.ts';
import { executeTurn } from './turn.ts';

/** The state of one streaming or non-streaming run. */
export class RunLoop {
  readonly #request: RunRequest;
  readonly #sink: EventSink<RunEvent> | undefined;
  readonly #steps: Step[] = [];
  readonly #notes = new Map<string, Note>();
  #messages: Message[] = [];
  #usage: Usage = NO_USAGE;
  #step = 0;
  #badStepCount = 0;
  #pausedState: PausedRun | undefined;
  #log: RunLog | undefined;

  constructor(request: RunRequest, sink?: EventSink<RunEvent>) {
    this.#request = request;
    this.#sink = sink;
  }

  async run(): Promise<RunResult> {
    const request = this.#request;
    try {
      validateRequestOptions(request);
      const around = request.hooks?.around?.run;
      return await (around ? runWithHook(around, { model: request.model }, () => this.#runSteps()) : this.#runSteps());
    } catch (thrown) {
      const error = toToolwireError(thrown);
      error.messages = this.#messages;
      error.usage ??= this.#usage;
      throw error;
    }
  }

  async #runSteps(): Promise<RunResult> {
    try {
      let stop = await this.#initializeRun();
      while (!stop) stop = await this.#runStep();
      return this.#buildResult(stop);
    } catch (thrown) {
      const error = toToolwireError(thrown);
      error.usage = addUsage(this.#usage, error.usage ?? NO_USAGE);
      throw error;
    }
  }

  async #initializeRun(): Promise<RunStop | undefined> {
    const { messages, resume, store, runId } = this.#request;
    validateRunOptions(this.#request);
    this.#messages = [...(messages ?? resume?.state?.messages ?? [])];
    if (store || runId !== undefined) return this.#continueStoredRun();
    return resume && this.#resumeRun(resume as Required<Resume>);
  }

  async #continueStoredRun(): Promise<RunStop | undefined> {
    const stored = await openStoredRun(this.#request);
    const { state, lastReply, log } = stored;
    this.#log = log;
    this.#messages = [...state.messages];
    this.#usage = state.usage;
    this.#step = state.steps;
    this.#badStepCount = stored.badStepCount;
    const decisions = selectOpenDecisions(this.#request.resume, stored);
    if (lastReply?.stop === 'tool_calls') return this.#resumeRun({ state, decisions });
    validateDecisions(decisions, []);
    if (!lastReply || lastReply.stop === 'pause') return undefined;
    this.#steps.push({ reply: await restoreFinalReply(lastReply, this.#request.output), outcomes: [] });
    return lastReply.stop;
  }

  async #resumeRun(resume: Required<Resume>): Promise<RunStop | undefined> {
    const { tools = [] } = this.#request;
    const { messages, turn } = await restorePausedRun(resume, tools);
    validateRequest({ ...this.#request, messages });
    this.#messages = messages;
    this.#usage = resume.state.usage;
    this.#step = resume.state.steps;
    const { outcomes } = await this.#executeTurn(turn, tools, resume.state);
    this.#steps.push(createResumedStep(turn, outcomes));
    return this.#findStopReason();
  }

  async #runStep(): Promise<RunStop | undefined> {
    const step = this.#step;
    const request = await this.#createStepRequest();
    this.#sink?.push({ type: 'step_start', step });
    const reply = await generateReply(request, { sink: this.#sink });
    await this.#addReply(reply);

    const turn = { message: reply.message, jobs: reply.calls.map((call) => ({ call })) };
    const hasCalls = reply.calls.length + reply.rejected.length > 0;
    const executor = hasCalls ? await this.#executeTurn(turn, request.tools ?? []) : undefined;
    const outcomes = reply.calls.flatMap(({ id }) => executor?.outcomes.get(id) ?? []);
    this.#badStepCount = executor && executor.invalidCallCount === reply.calls.length ? this.#badStepCount + 1 : 0;
    this.#steps.push({ reply, outcomes });
    this.#sink?.push({ type: 'step_end', step, reply, outcomes });
    return reply.stop === 'tool_calls' || reply.stop === 'pause' ? this.#findStopReason() : reply.stop;
  }

  async #createStepRequest(): Promise<Request> {
    const request = this.#request;
    const lateResults = this.#log?.takeForeignResults().map(toLateResult);
    if (lateResults?.length) this.#messages.push({ role: 'tool', content: lateResults });
    const toolChoice = this.#getToolChoice();
    const changes =
      request.beforeStep && (await raceWithAbort(request.beforeStep(this.#getProgress()), request.signal));
    if (changes) validateOptions('invalid_request', 'the return value of beforeStep', changes, STEP_CHANGES);
    return {
      ...request,
      cache: request.cache ?? true,
      toolChoice,
      messages: this.#messages,
      ...(changes && omitNullish(changes)),
    };
  }

  async #addReply(reply: Reply): Promise<void> {
    const { message, stop, usage, notes } = reply;
    this.#usage = addUsage(this.#usage, usage);
    const unanswerable = notes.find(({ code }) => code === 'call_unanswerable');
    if (unanswerable) throw new ToolwireError('invalid_tool', unanswerable.message, { reply });
    if (this.#log)
      await this.#log.appendRecord({
        type: 'reply',
        message,
        stop,
        usage,
        outputText: 'output' in reply ? reply.text : undefined,
      });
    this.#step++;
    this.#messages.push(message);
    this.#addNotes(notes);
  }

  /** A forced choice applies until it is satisfied, also by a call in the history that the run continues. */
  #getToolChoice(): ToolChoice | undefined {
    const { toolChoice, keepToolChoice } = this.#request;
    if (keepToolChoice) return toolChoice;
    if (this.#step === 0) {
      if (!isChoiceSatisfied(toolChoice, this.#messages)) return toolChoice;
      const message = 'The current turn already has the call that toolChoice requires, so no further call is forced.';
      this.#addNotes([{ code: 'setting_changed', path: '/toolChoice', message }]);
    }
    return removeForcedChoice(toolChoice);
  }

  async #executeTurn(turn: OpenTurn, tools: readonly AnyTool[], resumedState?: PausedRun): Promise<ToolCallExecutor> {
    const executor = await executeTurn(turn, {
      request: this.#request,
      tools,
      messages: this.#messages,
      log: this.#log,
      journal: resumedState && processJournal,
      onEvent: this.#sink?.push,
      onEnd: ({ notes, usage }) => {
        this.#addNotes(notes);
        this.#usage = addUsage(this.#usage, usage);
      },
    });
    const { pending } = executor;
    if (!pending.length) return executor;
    const { approved = {} } = turn;
    this.#pausedState = {
      version: 1,
      messages: [...this.#messages],
      pending,
      approved,
      steps: this.#step,
      usage: this.#usage,
    };
    // Polling a paused run must not make its log grow.
    const isUnchanged =
      JSON.stringify([pending, approved]) === JSON.stringify([resumedState?.pending, resumedState?.approved]);
    if (!isUnchanged) await this.#log?.appendRecord({ type: 'pause', pending, approved });
    return executor;
  }

  async #findStopReason(): Promise<RunStop | undefined> {
    const { maxSteps = 20, maxBadCalls = 5, tokenBudget = Number.POSITIVE_INFINITY, stopWhen, signal } = this.#request;
    if (this.#pausedState) return 'paused';
    if (stopWhen && (await raceWithAbort(stopWhen(this.#getProgress()), signal))) return 'stop_condition';
    if (this.#badStepCount >= maxBadCalls) return 'bad_calls';
    if (this.#usage.input + this.#usage.output >= tokenBudget) return 'token_budget';
    return this.#step >= maxSteps ? 'max_steps' : undefined;
  }

  #getProgress(): Progress {
    return { step: this.#step, steps: [...this.#steps], messages: [...this.#messages], usage: this.#usage };
  }

  #addNotes(notes: readonly Note[]): void {
    for (const note of notes) this.#notes.set(`${note.path} ${note.message}`, note);
  }

  #buildResult(stop: RunStop): RunResult {
    const reply: Reply | undefined = this.#steps.at(-1)?.reply;
    return {
      text: reply?.text ?? '',
      ...(reply && 'output' in reply && { output: reply.output }),
      messages: this.#messages,
      steps: this.#steps,
      sources: this.#steps.flatMap((step) => step.reply.sources),
      usage: this.#usage,
      stop,
      notes: [...this.#notes.values()],
      pending: this.#pausedState?.pending ?? [],
      ...(this.#pausedState && { state: this.#pausedState }),
    };
  }
}
