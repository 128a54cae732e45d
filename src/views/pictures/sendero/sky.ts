import { seededRandom } from '../../../random.js';
import { mix } from './light.js';
import { box, oval, rays, star, times } from './shapes.js';
import { CREAM, type Stage, WIDTH } from './stage.js';

function cloud(x: number, y: number, size: number): string {
  const arc = (radius: number, across: number, down: number): string =>
    `a${radius * size} ${radius * size} 0 0 1 ${across * size} ${down * size}`;
  return `M${x - 90 * size} ${y}${arc(40, 44, -14)}${arc(28, 50, -12)}${arc(26, 40, 10)}${arc(50, 56, 16)}Z`;
}

export function paintSky(stage: Stage): void {
  const { light, bright } = stage;
  const [x, y] = light.orb;
  stage.wash(0, 114, light.zenith, light.sky);
  stage.wash(114, 228, light.sky, light.horizon);
  bright.fill(box(0, 228, WIDTH, 62), light.horizon);
  if (light.overcast) {
    for (const [row, share] of [
      [84, 0.35],
      [40, 0.1],
    ] as const) {
      const bank = times(9, (at) => oval(at * 110, row - stage.between(20, 60), stage.between(80, 120), 62));
      bright.fill(bank, mix(light.zenith, light.horizon, share));
    }
    return;
  }
  // Drawn from the card's stream at every hour, so that the land after them stays the same.
  const clouds = stage.scatter(4, [120, 60, WIDTH, 150], cloud);
  if (light.stars > 0) {
    const random = seededRandom('stars');
    const stars = times(light.stars, (at) => star(random() * WIDTH, random() * 200, at % 9 ? 2.4 : 6, 1.3));
    bright.fill(stars, '#fff8e0d0');
    stage.glow(x, y, 80, '#8ca0e0');
    bright.fill(`M${x + 6} ${y - 27}a28 28 0 1 0 20 40a24 24 0 0 1 -20 -40Z`, CREAM);
    return;
  }
  const sunlight = mix(light.horizon, '#fff8dc', 0.7);
  stage.glow(x, y, 84, sunlight);
  bright.line(rays(x, y, 34, 44, 16), `${sunlight}b0`, 3);
  bright.fill(oval(x, y, 26), '#fff8dc');
  bright.fill(clouds, `${mix(light.horizon, '#ffffff', 0.45)}a0`);
}
