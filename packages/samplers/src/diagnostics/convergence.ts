/** R-hat and effective sample size of equal chains laid end to end (Vehtari and others 2021, equations 1 to 13). */

import FFT from "fft.js";
import { dot } from "../algebra/linear-algebra.ts";

/** Past this many lags, one FFT of every lag is the cheaper way. */
const MOST_DIRECT_LAGS = 80;

interface Variances {
  /** The mean of the chains' variances. */
  within: number;
  /** The estimate of the target's variance, which adds the variance between chains. */
  pooled: number;
}

/** Subtracts from each chain its own mean. */
export function centreChains(series: Float64Array, length: number): Variances {
  const chains = series.length / length;
  let squares = 0;
  let grandMean = 0;
  let between = 0;
  for (let chain = 0; chain < chains; chain++) {
    const from = chain * length;
    // Summing about the first draw keeps a constant chain exactly constant.
    const origin = series[from];
    let sum = 0;
    for (let i = from; i < from + length; i++) sum += series[i] - origin;
    const mean = origin + sum / length;
    for (let i = from; i < from + length; i++) {
      const deviation = series[i] - mean;
      series[i] = deviation;
      squares += deviation * deviation;
    }
    const surprise = mean - grandMean;
    grandMean += surprise / (chain + 1);
    between += surprise * (mean - grandMean);
  }
  return { within: squares / (chains * (length - 1)), pooled: squares / series.length + between / (chains - 1) };
}

export function scaleReduction({ within, pooled }: Variances): number {
  return Math.sqrt(pooled / within);
}

/**
 * The effective sample size of centred chains. Autocorrelations are summed in pairs while the pairs stay positive,
 * each pair held to at most the one before (Geyer 1992).
 */
export function effectiveSize(centred: Float64Array, length: number, { within, pooled }: Variances): number {
  if (length < 3 || !(pooled > 0)) return Number.NaN;
  let everyLag: Float64Array | undefined;
  const correlation = (lag: number): number => {
    if (lag > MOST_DIRECT_LAGS) everyLag ??= laggedProducts(centred, length);
    const products = everyLag ? everyLag[lag] : laggedProduct(centred, length, lag);
    return 1 - (within - products / centred.length) / pooled;
  };

  let lag = 0;
  let even = 1;
  let pair = even + correlation(1);
  let ceiling = Infinity;
  let sum = 0;
  while (lag < length - 5 && pair > 0) {
    ceiling = Math.min(ceiling, pair);
    sum += ceiling;
    lag += 2;
    even = correlation(lag);
    pair = even + correlation(lag + 1);
  }
  // The first term left out steadies the estimate for antithetic chains. With no pair summed, R's posterior takes 2.
  const time = lag === 0 ? 2 : 2 * sum - 1 + (even > 0 || pair >= 0 ? even : 0);
  return centred.length / Math.max(time, 1 / Math.log10(centred.length));
}

function laggedProduct(centred: Float64Array, length: number, lag: number): number {
  let sum = 0;
  for (let end = length; end <= centred.length; end += length)
    sum += dot(centred.subarray(end - length + lag, end), centred.subarray(end - length, end));
  return sum;
}

/** Every lag at once: the inverse transform of the chains' summed power spectra, padded so that nothing wraps round. */
function laggedProducts(centred: Float64Array, length: number): Float64Array {
  const size = 2 ** Math.ceil(Math.log2(2 * length));
  const fft = new FFT(size);
  const padded = new Float64Array(size);
  const spectrum = new Float64Array(2 * size);
  const power = new Float64Array(size);
  for (let from = 0; from < centred.length; from += length) {
    padded.set(centred.subarray(from, from + length));
    fft.realTransform(spectrum, padded);
    for (let k = 0; k <= size / 2; k++) power[k] += spectrum[2 * k] ** 2 + spectrum[2 * k + 1] ** 2;
  }
  // The power is real and even, so its forward transform is its inverse, but for the factor `size`.
  for (let k = 1; k < size / 2; k++) power[size - k] = power[k];
  fft.realTransform(spectrum, power);
  return padded.subarray(0, length).map((_, lag) => spectrum[2 * lag] / size);
}
