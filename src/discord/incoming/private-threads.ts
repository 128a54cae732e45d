import {
  ChannelType,
  GatewayDispatchEvents as Event,
  type GatewayDispatchPayload,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import { holds } from '../permissions.js';
import type { RawInteraction } from './interaction.js';

/**
 * Commands reach the bot from a private thread that it has not joined, and claim the parent channel's permissions. Only
 * the gateway tells the two apart, by never mentioning such a thread.
 */
export class PrivateThreads {
  readonly #joined = new Set<string>();

  receive(packet: GatewayDispatchPayload): void {
    if (packet.t === Event.GuildCreate || packet.t === Event.ThreadListSync) this.#heardOf(packet.d.threads ?? []);
    else if (packet.t === Event.ThreadCreate || packet.t === Event.ThreadUpdate) this.#heardOf([packet.d]);
    else if (packet.t === Event.ThreadDelete) this.#joined.delete(packet.d.id);
  }

  excludesBot({ channel, app_permissions }: RawInteraction): boolean {
    if (channel.type !== ChannelType.PrivateThread || this.#joined.has(channel.id)) return false;
    return !holds(app_permissions, PermissionFlagsBits.ManageThreads);
  }

  #heardOf(threads: readonly { readonly id: string; readonly type: ChannelType }[]): void {
    for (const { id, type } of threads) if (type === ChannelType.PrivateThread) this.#joined.add(id);
  }
}
