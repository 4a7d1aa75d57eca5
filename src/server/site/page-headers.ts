// The headers that only HTML needs.

const SOURCES =
  "default-src 'self'; base-uri 'self'; form-action 'self'; img-src 'self' data:; object-src 'none'; style-src 'self' 'unsafe-inline'";

/**
 * The security headers for an HTML page. It leaves out upgrade-insecure-requests and
 * Cross-Origin-Opener-Policy, which break a service on plain HTTP.
 * @param frameAncestors The other origins that may show the page in a frame.
 * @param scripts The page's `script-src`.
 */
export function pageHeaders(frameAncestors: string[], scripts: string): Record<string, string> {
  const policy = [SOURCES, `script-src ${scripts}`];
  // For *, the directive is left out, because `frame-ancestors *` would still block a parent page
  // opened from a file.
  if (!frameAncestors.includes('*')) {
    policy.push(["frame-ancestors 'self'", ...frameAncestors].join(' '));
  }
  return {
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': policy.join('; '),
    'cross-origin-resource-policy': 'same-origin',
    'referrer-policy': 'no-referrer',
    // This older header cannot name an origin.
    ...(frameAncestors.length === 0 && { 'x-frame-options': 'SAMEORIGIN' }),
  };
}
