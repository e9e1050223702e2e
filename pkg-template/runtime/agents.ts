// Gives each agent string a number, so that it crosses into the module once.
import { add_agent } from '#glue';
import { checkOneAgent } from '../base/agent.js';
import { write } from './input.js';
import { generation, guarded } from './instance.js';

/** The size of the module's ring of agents. */
const REMEMBERED = 1024;

const serials = new Map<string, number>();
let serialsGeneration = 0;
let nextSerial = 0;
let lastAgent: unknown = serials;
let lastSerial = 0;

/** The module's number for an agent. May overwrite the input buffer. */
export function agentSerial(agent: string): number {
  return agent === lastAgent && serialsGeneration === generation ? lastSerial : lookUp(agent);
}

function lookUp(agent: string): number {
  if (serialsGeneration !== generation) {
    serials.clear();
    serialsGeneration = generation;
    nextSerial = 0;
    lastAgent = serials;
  }
  lastSerial = serials.get(agent) ?? add(agent);
  lastAgent = agent;
  return lastSerial;
}

function add(agent: string): number {
  const length = write(checkOneAgent(agent));
  guarded(() => add_agent(nextSerial, length));
  if (nextSerial % REMEMBERED === 0) serials.clear();
  serials.set(agent, nextSerial);
  return nextSerial++;
}
