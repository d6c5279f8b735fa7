// An X server of the tests' own, and the one thing that they need of a window manager.
import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { connect } from 'node:net';

const INTERN_ATOM = 16;
const SEND_EVENT = 25;
const CLIENT_MESSAGE = 33;
const LITTLE_ENDIAN = 'l'.charCodeAt(0);
const PROTOCOL_VERSION = 11;

export interface XServer {
  display: string;
  stop: () => void;
  /** As a click on the window's close button does. */
  askToClose: (window: number) => Promise<void>;
}

const words = (...numbers: number[]) => Buffer.from(Uint32Array.from(numbers).buffer);
const request = (opcode: number, body: Buffer) => Buffer.concat([words(opcode | ((1 + body.length / 4) << 16)), body]);

async function askToClose(number: string, window: number): Promise<void> {
  const socket = connect(`/tmp/.X11-unix/X${number}`);
  const chunks = on(socket, 'data') as AsyncIterator<[Buffer], [Buffer]>;
  let received = Buffer.alloc(0);
  const read = async (size: number) => {
    while (received.length < size) received = Buffer.concat([received, (await chunks.next()).value[0]]);
    const bytes = received.subarray(0, size);
    received = received.subarray(size);
    return bytes;
  };
  const atom = async (name: string) => {
    const padded = name.padEnd(Math.ceil(name.length / 4) * 4, '\0');
    socket.write(request(INTERN_ATOM, Buffer.concat([words(name.length), Buffer.from(padded)])));
    return (await read(32)).readUInt32LE(8);
  };

  socket.write(words(LITTLE_ENDIAN | (PROTOCOL_VERSION << 16), 0, 0));
  await read(4 * (await read(8)).readUInt16LE(6));
  const message = [CLIENT_MESSAGE | (32 << 8), window, await atom('WM_PROTOCOLS'), await atom('WM_DELETE_WINDOW')];
  socket.write(request(SEND_EVENT, words(window, 0, ...message, 0, 0, 0, 0)));
  await atom('WM_PROTOCOLS'); // its reply shows that the message has gone
  socket.destroy();
}

export async function startServer(): Promise<XServer> {
  const options = ['-displayfd', '1', '-screen', '0', '400x300x24', '-nolisten', 'tcp', '-noreset'];
  const server = spawn('Xvfb', options, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [bytes] = (await once(server.stdout, 'data')) as [Buffer];
  const number = bytes.toString().trim();
  return { display: `:${number}`, stop: () => server.kill(), askToClose: (window) => askToClose(number, window) };
}
