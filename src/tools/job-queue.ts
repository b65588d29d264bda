/** Runs at most `slots` jobs at once. The highest priority starts first; equals start in order of arrival. */
export class JobQueue {
  private readonly waiting: { priority: number; start: () => void }[] = [];
  private scheduled = false;

  constructor(private slots: number) {}

  async run<T>(priority: number, job: () => Promise<T>): Promise<T> {
    await new Promise<void>((start) => {
      const place = this.waiting.findLastIndex((other) => other.priority >= priority) + 1;
      this.waiting.splice(place, 0, { priority, start });
      this.schedule();
    });
    try {
      return await job();
    } finally {
      this.slots++;
      this.schedule();
    }
  }

  // Deferred, so that jobs which arrive together compete by priority.
  private schedule(): void {
    if (this.scheduled) return;
    this.scheduled = true;
    setImmediate(() => {
      this.scheduled = false;
      const starting = this.waiting.splice(0, this.slots);
      this.slots -= starting.length;
      for (const { start } of starting) start();
    });
  }
}
