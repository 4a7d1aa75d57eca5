// Caches the routes that two-ended searches have found. The rest of a route is the solution for any
// position on it, so one search serves every page, step and hint along it.
import { LRUCache } from 'lru-cache';
import { withDiskOn } from '../../puzzle/position.js';
import type { Route } from './route.js';
import type { SearchRequest } from './two-ended.js';

/** Each route takes under 8 KiB. */
const MAX_ROUTES = 256;

export interface RoutePlace {
  readonly route: Route;
  readonly offset: number;
}

interface CachedRoute {
  readonly request: SearchRequest;
  readonly route: Route;
  /** Every position on the route, in order, with a comma between each two. */
  readonly positions: string;
}

const routes = new LRUCache<Route, CachedRoute>({ max: MAX_ROUTES });

export function cacheRoute(request: SearchRequest, route: Route): void {
  let position = route.from;
  const later = route.moves.map(({ disk, to }) => (position = withDiskOn(position, disk, to)));
  routes.set(route, { request, route, positions: [route.from, ...later].join() });
}

export function findCachedRoute(request: SearchRequest): RoutePlace | undefined {
  const cached = routes.find((each) => offsetIn(each, request) >= 0);
  return cached && { route: cached.route, offset: offsetIn(cached, request) };
}

/**
 * The offset of the request's start on this route, or a negative number if the route does not
 * answer it.
 */
function offsetIn({ request: searched, positions }: CachedRoute, request: SearchRequest): number {
  const isSameKind =
    searched.rules === request.rules && searched.measuresEveryMove === request.measuresEveryMove;
  if (!isSameKind || !searched.to.endsWith(request.to)) return -1;
  // The route may have larger disks, which have reached their goal by this position.
  const position = searched.to.slice(0, searched.to.length - request.to.length) + request.from;
  return positions.indexOf(position) / (position.length + 1);
}
