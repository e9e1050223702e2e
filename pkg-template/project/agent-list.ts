/** Refuses `--agent a,b`, of which the library would use only the first name. */
export function checkAgentList(agents: readonly string[]): string[] {
  const wrong = agents.find((agent) => /^\s*$|^[\w*@-]+\s*,/.test(agent));
  if (wrong !== undefined) throw new Error(`"${wrong}" is not one crawler. Give one name for each --agent.`);
  return [...new Set(agents)];
}
