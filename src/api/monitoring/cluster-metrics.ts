import cluster from 'node:cluster';
import { randomUUID } from 'node:crypto';
import { AggregatorRegistry, type Registry } from 'prom-client';

interface MetricsMessage {
  readonly metricsFor: string;
  readonly text?: string;
}

function isAboutMetrics(message: unknown): message is MetricsMessage {
  return message instanceof Object && 'metricsFor' in message;
}

/** For the primary of `--workers`. A scrape reaches any one worker, and must count them all. */
export function answerMetricsRequests(): void {
  const aggregator = new AggregatorRegistry();
  cluster.on('message', (worker, message) => {
    if (!isAboutMetrics(message)) return;
    const answer = (text?: string): void => void worker.send({ ...message, text }, () => undefined);
    aggregator.clusterMetrics().then(answer, () => answer());
  });
}

/** For a worker. It gives a function that reads the sum of every worker's metrics, or undefined if one did not answer. */
export function clusterMetrics(own: Registry): () => Promise<string | undefined> {
  AggregatorRegistry.setRegistries([own]);
  // Making one has this worker answer the primary's requests.
  new AggregatorRegistry();
  return () =>
    new Promise((resolve) => {
      const metricsFor = randomUUID();
      process.on('message', function hear(message) {
        if (!isAboutMetrics(message) || message.metricsFor !== metricsFor) return;
        process.off('message', hear);
        resolve(message.text);
      });
      process.send?.({ metricsFor });
    });
}
