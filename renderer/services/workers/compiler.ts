import { kernelModule } from '../../../shared/bot/kernel-module';

postMessage(kernelModule);
