export const text = {
  unreachable: "The server cannot be reached. Check your network and try again.",
  tooLarge: (most: number) =>
    `That file is too large. The most that can be imported is ${most} MB.`,
};
