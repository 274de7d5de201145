import type { FastifyRequest } from 'fastify';
import { competitionPreview, gamePreview } from '../../app/link-previews.ts';
import { Problem } from '../../app/operations/problem.ts';
import { svg } from '../../engine/svg/markup.ts';
import type { ApiContext } from '../context.ts';
import { originOf } from './origin.ts';

const PREVIEWS = { games: gamePreview, competitions: competitionPreview };
const PAGE = /^\/(games|competitions)\/([\da-f-]{36})(?=[/?]|$)/;
const LONGEST_DESCRIPTION = 300;

/** The tags for the page of a public game or competition. Any other page has none, and so has one that cannot be read just now. */
export async function openGraphTags({ app, limits }: ApiContext, request: FastifyRequest): Promise<string> {
  const [path, kind, id] = PAGE.exec(request.url) ?? [];
  if (!id) return '';
  try {
    limits.spend(null, request.ip);
    const preview = await PREVIEWS[kind === 'games' ? kind : 'competitions'](app, id);
    if (!preview) return '';
    const origin = originOf(app.settings, request);
    const tags = {
      type: 'website',
      site_name: 'Skirmish Umpire',
      url: origin + path,
      title: preview.title,
      description: [...preview.description].slice(0, LONGEST_DESCRIPTION).join(''),
      ...(preview.image && { image: origin + preview.image }),
    };
    const card = preview.image ? 'summary_large_image' : 'summary';
    const metas = Object.entries(tags).map(
      ([name, text]) => svg`<meta property="og:${name}" content="${text}" />`,
    );
    return svg`${metas}<meta name="twitter:card" content="${card}" />`.text;
  } catch (error) {
    if (!(error instanceof Problem)) app.report(error);
    return '';
  }
}
