let block: usize = 0;

/** Memory for one search or count at a time. It only grows, and may hold anything. */
export function workspace(bytes: i32): usize {
  block = block === 0 ? heap.alloc(bytes) : heap.realloc(block, bytes);
  return block;
}
