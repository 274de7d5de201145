declare module 'edmonds-blossom-fixed' {
  /** Takes `[vertex, vertex, weight]` edges, and gives each vertex's mate, or -1. */
  export default function blossom(edges: number[][], maxCardinality: boolean): number[];
}
