export interface Block<Tag = never> {
  offset: number;
  byteCount: number;
  /** What was released with this memory, if it is reused. */
  tag?: Tag;
}

/** A best-fit allocator over an arena that grows at its end. */
export class Allocator<Tag = never> {
  byteCount = 0;
  /** Sorted by offset, with no two adjacent. */
  readonly #free: Block<Tag>[] = [];
  readonly #mergeTags?: (a: Tag, b: Tag) => Tag;

  /** `mergeTags` gives the tag of two adjacent free blocks. With it, every released block must have a tag. */
  constructor(mergeTags?: (a: Tag, b: Tag) => Tag) {
    this.#mergeTags = mergeTags;
  }

  allocate(byteCount: number): Block<Tag> {
    let best: Block<Tag> | undefined;
    for (const block of this.#free)
      if (block.byteCount >= byteCount && block.byteCount < (best?.byteCount ?? Infinity)) best = block;
    if (!best) {
      const last = this.#free.at(-1);
      const reused = last && last.offset + last.byteCount === this.byteCount ? this.#free.pop() : undefined;
      const offset = reused?.offset ?? this.byteCount;
      this.byteCount = offset + byteCount;
      return { offset, byteCount, tag: reused?.tag };
    }
    const block = { offset: best.offset, byteCount, tag: best.tag };
    best.offset += byteCount;
    best.byteCount -= byteCount;
    if (best.byteCount === 0) this.#free.splice(this.#free.indexOf(best), 1);
    return block;
  }

  release(block: Block<Tag>): void {
    if (block.byteCount === 0) return;
    let index = this.#free.length;
    while (index > 0 && this.#free[index - 1]!.offset > block.offset) index--;
    this.#free.splice(index, 0, { offset: block.offset, byteCount: block.byteCount, tag: block.tag });
    for (const position of [index, index - 1]) {
      if (position < 0 || position + 1 >= this.#free.length) continue;
      const [left, right] = [this.#free[position]!, this.#free[position + 1]!];
      if (left.offset + left.byteCount !== right.offset) continue;
      left.byteCount += right.byteCount;
      left.tag = this.#mergeTags?.(left.tag!, right.tag!);
      this.#free.splice(position + 1, 1);
    }
  }
}
