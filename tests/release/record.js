// Asks a program the requests of a recording, to which lines with no `answer` may have been added:
// HANOI=its/build/hanoi node tests/release/record.js OLD.jsonl > NEW.jsonl
import { startServer } from '../support/server.js';
import { answerTo, readLines } from './answer.js';

const server = await startServer();
for (const { line, headers } of readLines(process.argv[2])) {
  console.log(JSON.stringify({ line, headers, answer: await answerTo(server, line, headers) }));
}
await server.stop();
