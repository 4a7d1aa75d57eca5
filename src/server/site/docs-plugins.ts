// Swagger UI plugins. Each is sent to the browser as its source text, so it can use nothing from
// outside its own body.

type Action<Payload> = (payload: Payload) => unknown;
type MediaTypeChoice = { value: string; path: string; method: string };
type Parameter = { get(field: string): unknown };
type Component = (props: { content?: unknown; contentType?: string }) => unknown;

type Sampler = (schema: unknown, contentType?: string, ...rest: unknown[]) => unknown;

interface SwaggerSystem {
  React: { createElement(component: Component | string, props: object, child?: unknown): unknown };
  specActions: {
    changeParamByIdentity(route: string[], parameter: Parameter, value: string): void;
  };
  specSelectors: {
    specJsonWithResolvedSubtrees(): { getIn(path: string[]): Parameter[] | undefined };
  };
}

/** Swagger UI's page does not ask for the screen's width, so a phone lays it out at 980 px. */
export function fitPhones(): object {
  const viewport = '<meta name="viewport" content="width=device-width, initial-scale=1">';
  document.head.insertAdjacentHTML('beforeend', viewport);
  return {};
}

/** A list can have hundreds of megabytes, and showing it whole would freeze the tab. */
export function cutLongReplies({ React }: SwaggerSystem): object {
  const maxCharacters = 100_000;
  const notice =
    'This reply is too long to show whole. Use the command or the URL above for all of it.';
  const options = {
    async userFetch(url: string, request: RequestInit): Promise<Response> {
      const response = await fetch(url, request);
      if (!response.body) return response;
      const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
      let text = '';
      while (text.length <= maxCharacters) {
        const { done, value } = await reader.read();
        if (done) return new Response(text, response);
        text += value;
      }
      await reader.cancel();
      return new Response(`${notice}\n\n${text.slice(0, maxCharacters)}…`, response);
    },
  };

  const wrapActions = {
    executeRequest(original: Action<object>): Action<object> {
      return (request) => original({ ...request, ...options });
    },
  };
  const wrapComponents = {
    // Shows truncated JSON and NDJSON as text. Swagger UI would complain that they do not parse.
    responseBody(original: Component): Component {
      return (props) => {
        const isCut = typeof props.content === 'string' && props.content.startsWith(notice);
        // The usual view would offer to download the truncated reply as if it were complete.
        if (isCut) return React.createElement('pre', { className: 'microlight' }, props.content);
        const isText = props.contentType?.includes('ndjson');
        return React.createElement(
          original,
          isText ? { ...props, contentType: 'text/plain' } : props,
        );
      };
    },
  };
  return { statePlugins: { spec: { wrapActions } }, wrapComponents };
}

/** Swagger UI takes NDJSON for JSON, and would show its example as one quoted string. */
export function showNdjsonAsText({ React }: SwaggerSystem): object {
  function response(original: Component): (props: { fn: { getSampleSchema: Sampler } }) => unknown {
    return ({ fn, ...props }) => {
      const getSampleSchema: Sampler = (schema, type, ...rest) =>
        fn.getSampleSchema(schema, type?.includes('ndjson') ? 'text/plain' : type, ...rest);
      return React.createElement(original, { ...props, fn: { ...fn, getSampleSchema } });
    };
  }
  return { wrapComponents: { response } };
}

/** The list of media types sets only `Accept`, but the service goes by the `format` parameter. */
export function chooseFormatByMediaType({ specActions, specSelectors }: SwaggerSystem): object {
  const wrapActions = {
    setResponseContentType(original: Action<MediaTypeChoice>): Action<MediaTypeChoice> {
      return (choice) => {
        const format = /ndjson|json|csv/.exec(choice.value)?.[0] ?? 'text';
        const route = [choice.path, choice.method];
        const parameter = specSelectors
          .specJsonWithResolvedSubtrees()
          .getIn(['paths', ...route, 'parameters'])
          ?.find((each) => each.get('name') === 'format');
        if (parameter) specActions.changeParamByIdentity(route, parameter, format);
        return original(choice);
      };
    },
  };
  return { statePlugins: { oas3: { wrapActions } } };
}
