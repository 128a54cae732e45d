import { GatewayCloseCodes as Close, GatewayIntentBits, GatewayOpcodes as Op } from 'discord-api-types/v10';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { parseJson } from '../loopback.js';
import { APPLICATION_ID, BOT_USER, guildPayload, hasBot } from './payloads.js';
import type { StandIn } from './stand-in.js';
import type { Dispatch } from './world.js';

const HEARTBEAT_MS = 41_250;
const REPLAY_LIMIT = 1000;
const MAX_IDLE_SESSIONS = 32;
const PRIVILEGED = GatewayIntentBits.GuildMembers | GatewayIntentBits.GuildPresences | GatewayIntentBits.MessageContent;

const identifySchema = z.object({
  token: z.string(),
  intents: z.int(),
  shard: z.tuple([z.int().min(0), z.int()]).default([0, 1]),
});
const resumeSchema = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });
const frameSchema = z.discriminatedUnion('op', [
  z.object({ op: z.literal(Op.Heartbeat) }),
  z.object({ op: z.literal(Op.Identify), d: identifySchema }),
  z.object({ op: z.literal(Op.Resume), d: resumeSchema }),
]);

interface Session {
  readonly id: string;
  readonly shard: readonly [id: number, count: number];
  /** The latest dispatches, ending with number `sequence`. */
  readonly frames: string[];
  sequence: number;
  socket: WebSocket | null;
}

function owns({ shard: [id, count] }: Session, guildId: string | null): boolean {
  return id === (guildId === null ? 0 : Number((BigInt(guildId) >> 22n) % BigInt(count)));
}

/** Carries the stand-in's dispatches to each shard's socket, and keeps them for a shard that resumes. */
export class Gateway {
  /** While true, a Resume gets no answer, though heartbeats still do. */
  ignoresResume = false;
  readonly #standIn: StandIn;
  readonly #sessions = new Map<string, Session>();
  readonly #sockets = new Set<WebSocket>();

  constructor(standIn: StandIn) {
    this.#standIn = standIn;
    standIn.events.on('dispatch', this.#dispatch);
  }

  /** How many shards are logged in and connected. */
  get connected(): number {
    return [...this.#sessions.values()].filter(({ socket }) => socket).length;
  }

  accept(socket: WebSocket, version: string | null): void {
    this.#sockets.add(socket);
    socket.on('error', () => socket.terminate());
    socket.on('close', (code) => {
      this.#sockets.delete(socket);
      const session = this.#sessionOn(socket);
      if (!session) return;
      session.socket = null;
      if (code === 1000 || code === 1001) this.#sessions.delete(session.id);
    });
    if (version !== '10') return socket.close(Close.InvalidAPIVersion);
    socket.on('message', (data: Buffer) => this.#receive(socket, data.toString()));
    socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: HEARTBEAT_MS } }));
  }

  /** Closes every connection. Unless resumable, the sessions and what they miss are lost. */
  drop({ resumable = true } = {}): void {
    for (const session of this.#sessions.values()) session.socket = null;
    if (!resumable) this.#sessions.clear();
    for (const socket of this.#sockets) socket.close(resumable ? Close.UnknownError : Close.SessionTimedOut);
  }

  close(): void {
    this.#standIn.events.off('dispatch', this.#dispatch);
    for (const socket of this.#sockets) socket.terminate();
  }

  readonly #dispatch = ({ type, guildId, data }: Dispatch): void => {
    for (const session of this.#sessions.values()) if (owns(session, guildId)) this.#send(session, type, data);
  };

  #sessionOn(socket: WebSocket): Session | undefined {
    return [...this.#sessions.values()].find((session) => session.socket === socket);
  }

  #send(session: Session, type: string, data: object): void {
    session.sequence += 1;
    const frame = JSON.stringify({ op: Op.Dispatch, s: session.sequence, t: type, d: data });
    if (session.frames.push(frame) > REPLAY_LIMIT) session.frames.shift();
    session.socket?.send(frame);
  }

  #receive(socket: WebSocket, text: string): void {
    const frame = parseJson(frameSchema, text);
    if (!frame) return socket.close(Close.DecodeError);
    if (frame.op === Op.Heartbeat) return socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
    if (this.#sessionOn(socket)) return socket.close(Close.AlreadyAuthenticated);
    if (frame.d.token.replace(/^Bot /, '') !== this.#standIn.token) return socket.close(Close.AuthenticationFailed);
    return frame.op === Op.Identify ? this.#identify(socket, frame.d) : this.#resume(socket, frame.d);
  }

  #identify(socket: WebSocket, { shard, intents }: z.infer<typeof identifySchema>): void {
    const { gateway, state } = this.#standIn;
    gateway.identifies += 1;
    if (shard[0] >= shard[1]) return socket.close(Close.InvalidShard);
    if (intents & PRIVILEGED) return socket.close(Close.DisallowedIntents);
    const idle = [...this.#sessions.values()].filter((session) => !session.socket);
    for (const { id } of idle.slice(0, -MAX_IDLE_SESSIONS)) this.#sessions.delete(id);
    const session: Session = { id: this.#standIn.nextId(), shard, frames: [], sequence: 0, socket };
    this.#sessions.set(session.id, session);
    const guilds = [...state.guilds.values()].filter((guild) => hasBot(guild) && owns(session, guild.id));
    this.#send(session, 'READY', {
      v: 10,
      user: BOT_USER,
      application: { id: APPLICATION_ID, flags: 0 },
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: gateway.url,
      shard,
    });
    for (const guild of guilds) {
      if (guild.status === 'joined') this.#send(session, 'GUILD_CREATE', guildPayload(state, guild));
    }
    this.#standIn.events.emit('login');
  }

  #resume(socket: WebSocket, { session_id, seq }: z.infer<typeof resumeSchema>): void {
    if (this.ignoresResume) return;
    const session = this.#sessions.get(session_id);
    if (!session || session.sequence - seq > session.frames.length) {
      return socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
    }
    if (seq > session.sequence) return socket.close(Close.InvalidSeq);
    session.socket?.terminate();
    session.socket = socket;
    for (const frame of session.frames.slice(session.frames.length - (session.sequence - seq))) socket.send(frame);
    this.#send(session, 'RESUMED', {});
  }
}
