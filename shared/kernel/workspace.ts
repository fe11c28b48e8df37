let block: usize = 0;
let size: i32 = 0;

/** Memory for one search or count at a time. It may hold anything, so it never shrinks: what is allocated later must be 0. */
export function workspace(bytes: i32): usize {
  if (bytes <= size) return block;
  size = max(bytes, 2 * size);
  block = heap.alloc(size);
  return block;
}
