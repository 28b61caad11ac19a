import { formatValue, getOwnProperty, isObject } from '../../util/json.ts';
import { type Defs, InvalidSchemaError, type Node, SCHEMA_MAP_KEYWORDS } from './node.ts';

/** The root schema, or a subschema with its own `$id`. References within it are relative to `uri`. */
interface Resource {
  readonly uri: string;
  readonly schema: object;
  readonly anchors: Map<string, object>;
  /** `$recursiveAnchor` is stored under the empty name. */
  readonly dynamicAnchors: Map<string, object>;
  /** The resources that are directly embedded in this one, by their schema. */
  readonly children: Map<unknown, Resource>;
}

/** Everything that the meaning of a reference depends on. */
export interface Scope {
  readonly resource: Resource;
  /** For each dynamic anchor, the first resource on the evaluation path that defines it. */
  readonly bindings: ReadonlyMap<string, Resource>;
}

export interface RefTarget {
  readonly schema: unknown;
  readonly scope: Scope;
  /** The preferred name of the definition. */
  readonly name: string;
}

const DEFAULT_BASE_URI = 'schema://root/';
/** An `$id` within the value of these keywords is data. */
const DATA_KEYWORD = /^(enum|const|default|examples?)$/;
const DEFINITION_KEYWORD = /^(\$defs|definitions|dependencies)$/;

/** Resolves the references of one schema document. External documents are never fetched. */
export class RefResolver {
  readonly rootScope: Scope;
  /** Resources by absolute URI, and by `$id` as written. */
  readonly #resources = new Map<string, Resource>();
  /** The last resource that defines each anchor. */
  readonly #anchorOwners = new Map<string, Resource>();

  constructor(root: Node) {
    const resource = this.#addResource(root, getBaseId(root), DEFAULT_BASE_URI);
    this.#indexSchema(root, resource);
    this.rootScope = enterResource(new Map(), resource);
  }

  resolveRef(ref: string, isDynamic: boolean, scope: Scope, path: string): RefTarget {
    const [base = '', fragment = ''] = ref.split('#');
    const resource = base
      ? (this.#resources.get(resolveUri(base, scope.resource.uri)) ?? this.#resources.get(base))
      : scope.resource;
    if (!resource) {
      throw new InvalidSchemaError(
        path,
        `$ref ${formatValue(ref)} points outside the schema. External references are not fetched: copy its target into $defs`,
      );
    }
    const boundResource = isDynamic && resource.dynamicAnchors.has(fragment) && scope.bindings.get(fragment);
    // Generators that put an `$id` on subschemas often still write references relative to the root.
    const fallback = this.#anchorOwners.get(fragment) ?? (base ? resource : this.rootScope.resource);
    const target = findTarget(boundResource || resource, fragment, scope) ?? findTarget(fallback, fragment, scope);
    if (!target) throw new InvalidSchemaError(path, `$ref ${formatValue(ref)} does not resolve to a schema`);
    return { ...target, name: getPointerSegments(fragment).at(-1) ?? (fragment || base || 'root') };
  }

  #addResource(schema: object, id: string, baseUri: string): Resource {
    const uri = resolveUri(id, baseUri);
    const resource: Resource = { uri, schema, anchors: new Map(), dynamicAnchors: new Map(), children: new Map() };
    this.#resources.set(id, resource).set(uri, resource);
    return resource;
  }

  #indexSchema(value: unknown, parent: Resource): void {
    if (typeof value !== 'object' || value === null) return;
    const node = value as Node;
    const id = node === parent.schema ? '' : getBaseId(node);
    const resource = id
      ? parent.children.getOrInsertComputed(node, () => this.#addResource(node, id, parent.uri))
      : parent;

    const { $id, $anchor, $dynamicAnchor, $recursiveAnchor } = node;
    // Before draft 2019-09, an anchor is the fragment of an `$id`.
    for (const anchor of [typeof $id === 'string' && $id.split('#')[1], $anchor, $dynamicAnchor]) {
      if (typeof anchor !== 'string' || /^(\/|$)/.test(anchor)) continue;
      resource.anchors.set(anchor, node);
      this.#anchorOwners.set(anchor, resource);
    }
    if (typeof $dynamicAnchor === 'string') resource.dynamicAnchors.set($dynamicAnchor, node);
    if ($recursiveAnchor === true) resource.dynamicAnchors.set('', node);

    for (const keyword of Object.keys(node)) {
      const child = node[keyword];
      if (typeof child !== 'object' || child === null || DATA_KEYWORD.test(keyword)) continue;
      const isMap = SCHEMA_MAP_KEYWORDS.has(keyword) || DEFINITION_KEYWORD.test(keyword);
      this.#indexSchema(isMap ? Object.values(child) : child, resource);
    }
  }
}

/** The scope within `schema`, which is a direct subschema of a schema in `scope`. */
export function enterSchema(scope: Scope, schema: unknown): Scope {
  const resource = scope.resource.children.get(schema);
  return resource ? enterResource(scope.bindings, resource) : scope;
}

/** A string that is equal for two scopes in which every reference has the same target. */
export const getScopeKey = ({ resource, bindings }: Scope): string =>
  [resource.uri, ...[...bindings].map(([name, { uri }]) => `${uri}#${name}`).sort()].join(' ');

function enterResource(bindings: Scope['bindings'], resource: Resource): Scope {
  const added = [...resource.dynamicAnchors.keys()].filter((name) => !bindings.has(name));
  if (!added.length) return { resource, bindings };
  return { resource, bindings: new Map([...bindings, ...added.map((name) => [name, resource] as const)]) };
}

function findTarget(start: Resource, fragment: string, { bindings }: Scope): Omit<RefTarget, 'name'> | undefined {
  let resource = start;
  let schema: unknown = /^[^/]/.test(fragment) ? start.anchors.get(fragment) : start.schema;
  for (const segment of getPointerSegments(fragment)) {
    schema = typeof schema === 'object' ? getOwnProperty(schema as Defs, segment) : undefined;
    resource = resource.children.get(schema) ?? resource;
  }
  return isObject(schema) || typeof schema === 'boolean'
    ? { schema, scope: enterResource(bindings, resource) }
    : undefined;
}

const getBaseId = ({ $id }: Node): string => (typeof $id === 'string' ? ($id.split('#')[0] as string) : '');

/** A relative `reference` cannot be resolved against a base such as `urn:a`, and is then returned unchanged. */
const resolveUri = (reference: string, baseUri: string): string => URL.parse(reference, baseUri)?.href ?? reference;

const getPointerSegments = (fragment: string): string[] =>
  fragment.startsWith('/') ? fragment.split('/').slice(1).map(unescapeSegment) : [];

function unescapeSegment(segment: string): string {
  const decoded = segment.replace(
    /(?:%[\da-f]{2})+/gi,
    (escaped) => new URLSearchParams(`s=${escaped}`).get('s') ?? escaped,
  );
  return decoded.replaceAll('~1', '/').replaceAll('~0', '~');
}
