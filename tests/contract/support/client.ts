// A client such as a user would write. types.test.js generates ./hanoi from openapi.yaml.
import type { components, operations } from './hanoi.js';

type Schemas = components['schemas'];
type Query<Id extends keyof operations> = NonNullable<operations[Id]['parameters']['query']>;
// Whatever the media type, as generated clients have it.
type ValueOf<Type> = Type[keyof Type];
type Answer<Operation extends { responses: { 200: { content: object } } }> = ValueOf<
  Operation['responses'][200]['content']
>;

export async function tour(base: string) {
  async function call<Body>(target: string, init?: RequestInit): Promise<Body> {
    const response = await fetch(base + target, init);
    if (response.ok) return response.json();
    const problem: Schemas['Problem'] = await response.json();
    throw new Error(problem.code);
  }
  const get = <Body>(path: string, query: object) =>
    call<Body>(`${path}?${new URLSearchParams(Object.entries(query))}`);
  const post = <Body>(path: string, body: object) =>
    call<Body>(path, { method: 'POST', body: JSON.stringify(body) });

  const solve = (query: Query<'solve'>) => get<Answer<operations['solve']>>('/solve', query);
  const generate = (query: Query<'generate'>) =>
    get<Answer<operations['generate']>>('/generate', query);
  const count = (query: Query<'count'>) => get<Answer<operations['count']>>('/count', query);
  const state = (query: Query<'state'>) => get<Answer<operations['state']>>('/state', query);
  const hint = (body: Schemas['Puzzle']) => post<Answer<operations['hintByPost']>>('/hint', body);
  const verify = (body: Schemas['VerifyRequest']) =>
    post<Answer<operations['verify']>>('/verify', body);

  const records: Schemas['Record'][] = [
    { model: 'small', n: 1, reply: { role: 'assistant', content: 'A to C' } },
    { model: 'large', puzzle: { n: 1 }, reply: null },
  ];
  const grades = await fetch(`${base}/grade`, { method: 'POST', body: JSON.stringify(records) });
  const summary: Schemas['GradeSummary'] = JSON.parse((await grades.text()).split('\n')[2]);

  const moves = (await solve({ n: 3 })).filter((element) => 'disk' in element);
  const { position, next } = await state({ n: 3, step: 3 });
  return {
    disks: moves.map((move) => move.disk),
    total: BigInt((await count({ n: 64 })).total),
    nextDisk: next?.disk,
    bestPeg: (await hint({ start: position })).moves[0].to,
    optimal: (await verify({ n: 3, moves })).optimal,
    reason: (await verify({ n: 3, moves: [[1, 2]] })).illegal?.reason,
    remaining: (await hint((await generate({ n: 3, distance: 5 }))[0].puzzle)).remaining,
    meanScore: summary.mean_score,
    // @ts-expect-error The types know which rules exist.
    refusal: await count({ n: 3, rules: 'diagonal' }).catch((error: Error) => error.message),
  };
}
