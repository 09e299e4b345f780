export const text = {
  unreachable: "The server cannot be reached. Check your network and try again.",
};
