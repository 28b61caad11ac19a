/** Compiles only if `Ours` is assignable to `Theirs`. */
export type Fits<Ours extends Theirs, Theirs> = Ours;

/** The fields that `Theirs` does not have. Assignability alone lets those pass, and the services reject them. */
export type Unknown<Ours, Theirs> = Exclude<keyof Ours, keyof Theirs>;
