export const isoTime = (time: number) => new Date(time).toISOString();

/** Without milliseconds, as STS and the metadata service write a time. */
export const isoSecond = (time: number) => `${isoTime(time).slice(0, 19)}Z`;
