/** Some of AWS's timestamps have milliseconds and others never do. */
export const wholeSecond = (time: number) => new Date(Math.floor(time / 1000) * 1000);

export const optionalDate = (time: number | undefined) => (time === undefined ? undefined : new Date(time));
