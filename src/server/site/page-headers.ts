// The headers that only HTML needs.

const SOURCES =
  "default-src 'self'; base-uri 'self'; form-action 'self'; img-src 'self' data:; object-src 'none'; style-src 'self' 'unsafe-inline'";

/**
 * Two usual ones are missing, since they break a service that is reached over plain HTTP:
 * upgrade-insecure-requests and Cross-Origin-Opener-Policy.
 * @param framers The origins, beside its own, that may show the page in a frame.
 * @param scripts Where its scripts may come from, as a content policy writes it.
 */
export function pageHeaders(framers: string[], scripts: string): Record<string, string> {
  const policy = [SOURCES, `script-src ${scripts}`];
  // In a policy, * would still shut out a page that is opened from a file.
  if (!framers.includes('*')) policy.push(["frame-ancestors 'self'", ...framers].join(' '));
  return {
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': policy.join('; '),
    'cross-origin-resource-policy': 'same-origin',
    'referrer-policy': 'no-referrer',
    // This older header cannot name an origin.
    ...(framers.length === 0 && { 'x-frame-options': 'SAMEORIGIN' }),
  };
}
