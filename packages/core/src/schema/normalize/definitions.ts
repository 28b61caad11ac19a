import { LIMITS } from '../../util/limits.ts';
import { type Defs, formatRef, InvalidSchemaError, type Node, walkSchema } from './node.ts';
import { getScopeKey, type RefTarget } from './resources.ts';

interface Definition extends RefTarget {
  /** Whether the same schema is also defined for another scope. */
  readonly isRepeated: boolean;
}

/** Names the targets of references. A target has one definition per scope, which resolves `$dynamicRef` statically. */
export class DefinitionTable {
  readonly #namesBySchema = new Map<unknown, Map<string, string>>();
  readonly #definitions = new Map<string, Definition>();

  /** Returns the reference to the definition of `target`. */
  registerTarget(target: RefTarget): string {
    const names = this.#namesBySchema.getOrInsertComputed(target.schema, () => new Map());
    const addDefinition = (): string => {
      const stem = target.name.replace(/[^\w.-]|^_/g, '') || 'def';
      let name = stem;
      while (this.#definitions.has(name) || name in Object.prototype) name += `_${this.#definitions.size}`;
      this.#definitions.set(name, { ...target, name, isRepeated: names.size > 0 });
      return name;
    };
    return formatRef(names.getOrInsertComputed(getScopeKey(target.scope), addDefinition));
  }

  /** Creates every definition with `copyTarget`, which may register further targets. */
  createDefs(copyTarget: (target: RefTarget) => Node): Defs {
    const defs: Defs = {};
    let repeatedCount = 0;
    // The iterator also visits entries that are added during the loop, so a long `$ref` chain needs no recursion.
    for (const [name, definition] of this.#definitions) {
      defs[name] = copyTarget(definition);
      // The number of scopes can be exponential in the number of dynamic anchors.
      if (definition.isRepeated) walkSchema(defs[name], () => repeatedCount++);
      if (repeatedCount > LIMITS.schemaBranches)
        throw new InvalidSchemaError(
          '',
          `its dynamic references expand to more than ${LIMITS.schemaBranches} subschemas`,
        );
    }
    return defs;
  }
}
