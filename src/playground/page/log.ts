import { byId, morph } from './dom.js';

const NEAR_BOTTOM_PX = 24;

/** The list of messages. It keeps the reader's place and focus, and follows the bottom when already there. */
export class Log {
  readonly #scroller = byId('scroller', HTMLElement);
  readonly #list = byId('messages', HTMLElement);
  readonly #shown = new Map<string, HTMLElement>();
  /** The farthest that the list could scroll when it was last laid out. */
  #bottom = 0;

  constructor() {
    const observer = new ResizeObserver(() => this.#follow());
    observer.observe(this.#scroller);
    observer.observe(byId('channel', HTMLElement));
  }

  replaceAll(articles: ReadonlyMap<string, HTMLElement>): void {
    for (const id of this.#shown.keys()) if (!articles.has(id)) this.remove(id);
    for (const [id, fresh] of articles) this.show(id, fresh);
  }

  show(id: string, fresh: HTMLElement): void {
    this.#keepingBottom(() => this.#draw(id, fresh));
  }

  #draw(id: string, fresh: HTMLElement): void {
    const article = this.#shown.get(id) ?? this.#list.appendChild(fresh);
    this.#shown.set(id, article);
    const focused = article.contains(document.activeElement) ? document.activeElement : null;
    const label = focused?.textContent;
    morph(article, fresh);
    for (const menu of article.querySelectorAll('select')) menu.selectedIndex = 0;
    const isSame = (control: Element): boolean => control.textContent === label && !control.matches(':disabled');
    if (!focused || (focused === document.activeElement && isSame(focused))) return;
    // Custom ids change from move to move, so a control is known by its label. Focus never passes to a different
    // one, where a second Enter would make a move that the player has not seen.
    const successor = [...article.querySelectorAll<HTMLElement>('[data-custom-id]')].find(isSame) ?? article;
    successor.focus({ preventScroll: true });
  }

  remove(id: string): void {
    const article = this.#shown.get(id);
    const neighbour = article?.nextElementSibling ?? article?.previousElementSibling;
    if (article?.contains(document.activeElement) && neighbour instanceof HTMLElement) {
      neighbour.focus({ preventScroll: true });
    }
    this.#keepingBottom(() => article?.remove());
    this.#shown.delete(id);
  }

  scrollToBottom(): void {
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
  }

  /** Measures around each change: a message that shrinks and one that grows in one frame would look like a scroll up. */
  #keepingBottom(change: () => void): void {
    const { scrollTop, scrollHeight, clientHeight } = this.#scroller;
    change();
    if (scrollTop >= scrollHeight - clientHeight - NEAR_BOTTOM_PX) this.scrollToBottom();
  }

  #follow(): void {
    const { scrollTop, scrollHeight, clientHeight } = this.#scroller;
    if (scrollTop >= this.#bottom - NEAR_BOTTOM_PX) this.scrollToBottom();
    this.#bottom = scrollHeight - clientHeight;
  }
}
