// Prints a measure beside its target. A missed target fails the run.

export function percentile(values, share) {
  return [...values].sort((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

export function report(name, value, unit, target) {
  const verdict = target ? `${(value / target).toFixed(2)} of ${target} ${unit}` : "";
  console.log(`${name.padEnd(54)}${value.toFixed(0).padStart(6)} ${unit}   ${verdict}`);
  if (value > target) process.exitCode = 1;
}
