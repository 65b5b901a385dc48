// What the modules tell each other. Each is an event on `document`, sent with `emit` of page.js.

interface PageEvents {
  "page:updating": undefined;
  /** A frame or a partial load has changed the page. */
  "page:updated": undefined;
  /** The reader has chosen another screen of the group, which has yet to arrive. */
  "page:leaving": undefined;
  /** Another table or screen has arrived. It comes just before that frame's "page:updated". */
  "page:moved": undefined;
  /** Back or Forward, unless it only closed a sheet. */
  "history:stepped": undefined;
  "connection:state": import("./live/connection.js").State;
  /** The server's time, in milliseconds. */
  "connection:time": number;
  "command:sending": { form: HTMLFormElement; button: HTMLButtonElement | null };
  /** `code` names a refusal. A command that was never answered is not accepted, and has no code. */
  "command:sent": { form: HTMLFormElement; fields: URLSearchParams; accepted: boolean; code?: string };
  "notice:dismissed": HTMLElement;
  "scene:beat": { tune?: string };
  "scene:ended": undefined;
  "sheet:opened": HTMLElement;
  "sheet:closed": undefined;
}

type PageEventMap = { [Name in keyof PageEvents]: CustomEvent<PageEvents[Name]> };

interface DocumentEventMap extends PageEventMap, HtmxEventMap {}

/** The part of htmx's request context that we read. */
interface HtmxContext {
  sourceElement: HTMLElement;
  request: { method: string; body: FormData };
  response: { status: number };
  hx: { redirect?: string };
  text: string;
}

type HtmxEventMap = Record<
  `htmx:${"config:request" | "after:request" | "before:swap" | "after:swap" | "error"}`,
  CustomEvent<{ ctx: HtmxContext }>
>;

interface Window {
  htmx?: { process(root: Element, force: boolean): void };
}
