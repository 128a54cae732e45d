import { InteractionResponseType as Answer, InteractionType } from 'discord-api-types/v10';
import { z } from 'zod';
import { checkApplication } from './application-routes.js';
import { fateOf, interactionByToken } from './interactions.js';
import { draftOf } from './message-body.js';
import { createMessage, editMessage, existingChannel, existingMessage } from './messages.js';
import { messagePayload } from './payloads.js';
import { demand, parseBody, Refusal } from './refusal.js';
import type { Call, Route } from './server.js';
import type { Interaction, Message } from './state.js';

/** For an interaction that came through a person's own install alone. */
const MAX_FOLLOW_UPS = 5;

const callbackSchema = z.strictObject({
  type: z.literal([Answer.ChannelMessageWithSource, Answer.DeferredMessageUpdate, Answer.UpdateMessage]),
  data: z.unknown().optional(),
});

/** The routes that an interaction's token opens. They need no bot token, and are free of the global limit. */
export const TOKEN_ROUTES: readonly Route[] = [
  { path: /^\/interactions\/(\d+)\/([^/]+)\/callback$/, methods: { POST: callback } },
  { path: /^\/webhooks\/(\d+)\/([^/]+)$/, methods: { POST: followUp } },
  {
    path: /^\/webhooks\/(\d+)\/([^/]+)\/messages\/(@original|%40original|\d+)$/,
    methods: { PATCH: edit, DELETE: (call, ...path) => call.world.deleteMessage(reach(call, ...path)) },
  },
];

function originOf({ id, userId, command, owners }: Interaction): NonNullable<Message['origin']> {
  const type = command ? InteractionType.ApplicationCommand : InteractionType.MessageComponent;
  return { id, userId, command, owners, type };
}

function callback(call: Call, id = '', token = ''): unknown {
  const { world } = call;
  const interaction = interactionByToken(world, token);
  if (interaction?.id !== id || fateOf(world, interaction) === 'failed') throw new Refusal('late-answer');
  if (interaction.answeredMs !== null) throw new Refusal('double-answer');
  const { type, data } = parseBody(callbackSchema, call.body);
  const { channelId, tappedId } = interaction;
  const draft = draftOf({ body: data, files: call.files });
  let message: Message | undefined;
  if (type === Answer.ChannelMessageWithSource) {
    message = createMessage(world, channelId, draft, originOf(interaction));
  } else {
    demand(tappedId !== null, `callback type ${type} can only answer a component`);
    if (type === Answer.UpdateMessage) message = editMessage(world, existingMessage(world, channelId, tappedId), draft);
  }
  interaction.answeredMs = world.clock.now();
  interaction.originalId = message?.id ?? tappedId;
  world.events.emit('answer', interaction);
  if (call.query.get('with_response') !== 'true') return undefined;
  return {
    interaction: { id, type: originOf(interaction).type, response_message_id: interaction.originalId },
    resource: { type, ...(message && { message: messagePayload(world.state, message) }) },
  };
}

function openWebhook({ world, headers }: Call, applicationId: string, token: string): Interaction {
  checkApplication(applicationId);
  const interaction = interactionByToken(world, token);
  if (!interaction) throw new Refusal('expired-token');
  const fate = fateOf(world, interaction);
  if (fate !== 'answered') throw new Refusal(fate === 'pending' ? 'not-yet-answered' : 'void-token');
  world.limits.take('webhook', interaction.id, headers);
  return interaction;
}

function followUp(call: Call, applicationId = '', token = ''): unknown {
  const { world } = call;
  const interaction = openWebhook(call, applicationId, token);
  const { channelId } = interaction;
  const isOwnInstall = !interaction.owners[0];
  if (isOwnInstall && interaction.followUpIds.length >= MAX_FOLLOW_UPS) throw new Refusal('too-many-follow-ups');
  if (world.botIsIn(existingChannel(world, channelId)))
    world.flag('a follow-up may be shown under a broken reply header');
  const message = createMessage(world, channelId, draftOf(call), { ...originOf(interaction), command: null });
  interaction.followUpIds.push(message.id);
  return messagePayload(world.state, message);
}

function edit(call: Call, ...path: string[]): unknown {
  return messagePayload(call.world.state, editMessage(call.world, reach(call, ...path), draftOf(call)));
}

function reach(call: Call, ...[applicationId = '', token = '', target = '']: string[]): Message {
  const { channelId, originalId, followUpIds } = openWebhook(call, applicationId, token);
  const id = target.endsWith('original') ? originalId : target;
  if (id === null || (id !== originalId && !followUpIds.includes(id))) {
    throw new Refusal('out-of-reach', 'a token reaches only its own message and its follow-ups');
  }
  return existingMessage(call.world, channelId, id);
}
