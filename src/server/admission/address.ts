// Identifies the client behind a connection or a request.
import { BlockList, isIPv6 } from 'node:net';
import rateLimit from '@fastify/rate-limit';

/** Some proxies write `1.2.3.4:5678` or `[2001:db8::1]:5678`, with a new port each time. */
function withoutPort(address: string): string {
  const match = /^\[(.+)\](?::\d+)?$|^([^:]+):\d+$/.exec(address);
  return match?.[1] ?? match?.[2] ?? address;
}

function versionOf(address: string): 'ipv4' | 'ipv6' {
  return isIPv6(address) ? 'ipv6' : 'ipv4';
}

/** One client is an IPv4 address or an IPv6 /64. A socket that has closed has no address. */
export function clientKey(address = ''): string {
  return rateLimit.normalizeIP(withoutPort(address));
}

/**
 * Returns a function that tests whether an address is in any of these addresses and CIDR ranges.
 */
export function matcherOf(ranges: string[]): (address?: string) => boolean {
  if (ranges.length === 0) return () => false;
  const list = new BlockList();
  for (const range of ranges) {
    const [address = '', prefix] = range.split('/');
    if (prefix) list.addSubnet(address, Number(prefix), versionOf(address));
    else list.addAddress(address, versionOf(address));
  }
  return (written = '') => {
    const address = withoutPort(written);
    return list.check(address, versionOf(address));
  };
}
