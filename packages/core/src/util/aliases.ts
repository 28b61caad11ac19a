import { hashToBase62 } from './hash.ts';

/** Creates an alias for an invalid name. It is derived from `name`, so it is stable across requests. */
export function createAlias(name: string, usedNames: { has(name: string): boolean }): string {
  const stem =
    name
      .replace(/[^A-Za-z\d]+/g, '_')
      .replace(/^[\d_]+|_$/g, '')
      .slice(0, 57) || 'name';
  let alias = `${stem}_${hashToBase62(name, 6)}`;
  while (usedNames.has(alias)) alias = `${stem}_${hashToBase62(alias, 6)}`;
  return alias;
}

/** Allocates unique call ids that match `validPattern`. Each id depends only on the preceding calls. */
export function createIdAllocator(validPattern: RegExp): (id: string) => string {
  const usedIds = new Set<string>();
  const collisionCounts = new Map<string, number>();
  return (id) => {
    // Replacing lone surrogates later could make two ids equal.
    let allocatedId = validPattern.test(id) && id.isWellFormed() ? id : hashToBase62(id, 9);
    while (usedIds.has(allocatedId)) {
      const count = (collisionCounts.get(id) ?? 0) + 1;
      collisionCounts.set(id, count);
      allocatedId = hashToBase62(`${count} ${id}`, 9);
    }
    usedIds.add(allocatedId);
    return allocatedId;
  };
}
