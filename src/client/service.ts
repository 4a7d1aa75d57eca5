export interface ClientOptions {
  /** Sent with every call, and with streams except in a browser, whose WebSocket takes none. */
  readonly headers?: RequestInit['headers'];
}

/** Where the service is, and what gets a request past a gateway in front of it. */
export interface Service {
  /** It holds no user or password, so it is safe to show in errors. */
  readonly base: URL;
  readonly headers: Record<string, string>;
  /** The user and password from the URL, still percent-encoded. */
  readonly login: Pick<URL, 'username' | 'password'>;
}

export function locateService(url: string | URL, options: ClientOptions): Service {
  const given = parseUrl(url);
  if (!given || !/^https?:$/.test(given.protocol)) {
    const shown = String(url).replace(/^.*@/s, '…@');
    throw new TypeError(
      `The service's URL must be a valid one that starts with http:// or https://; got "${shown}".`,
    );
  }
  const { origin, pathname, username, password } = given;
  const headers = new Headers(options.headers);
  // `fetch` refuses a URL that holds a password, and quotes it in its error.
  if ((username || password) && !headers.has('authorization')) {
    headers.set('authorization', `Basic ${btoa(percentDecoded(`${username}:${password}`))}`);
  }
  return {
    base: new URL(origin + pathname.replace(/\/?$/, '/')),
    headers: Object.fromEntries(headers),
    login: { username, password },
  };
}

/** `URL.parse` and `URL.canParse` are too new for some browsers that run the client. */
function parseUrl(url: string | URL): URL | null {
  try {
    return new URL(url);
  } catch {
    return null;
  }
}

/** Decodes each `%XX` to one character, because `btoa` takes one character for each byte. */
function percentDecoded(text: string): string {
  return text.replaceAll(/%([\da-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
}
