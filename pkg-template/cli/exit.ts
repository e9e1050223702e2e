// How a run ends. Any error that reaches the top means that the command could not check.

export const enum Exit {
  Fine,
  Finding,
  CouldNotCheck,
}
