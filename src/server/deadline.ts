/** Whether `work` settles within the time. It goes on either way. */
export async function settlesWithin(limitMs: number, work: Promise<unknown>): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<false>((resolve) => (timer = setTimeout(resolve, limitMs, false)));
  const settled = await Promise.race([Promise.allSettled([work]), late]);
  clearTimeout(timer);
  return settled !== false;
}
