import { testSeeds } from '../simulation/batch.js';

testSeeds(1);
