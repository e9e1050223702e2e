import type { Answer, Question } from '../messages.js';

export async function ask<T>(question: Question): Promise<T> {
  const answer: Answer<T> = await chrome.runtime.sendMessage(question);
  if ('error' in answer) throw Error(answer.error);
  return answer.value;
}
