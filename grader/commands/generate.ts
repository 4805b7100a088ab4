import { diagrams } from './diagrams.js';
import { starter } from './starter.js';

export async function generate({ lab }: { lab?: string }): Promise<void> {
  starter({ lab });
  await diagrams({ lab });
}
