// Matrices and boxes.
import type { Matrix, Values } from '../../scene.js';
import type { Box } from './libraries.js';

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];
export const NOWHERE: Box = [Infinity, Infinity, -Infinity, -Infinity];

export const translation = (x: number, y: number): Matrix => [1, 0, 0, 1, x, y];

export function multiply([a, b, c, d, e, f]: Matrix, m: Matrix): Matrix {
  return [
    a * m[0] + c * m[1],
    b * m[0] + d * m[1],
    a * m[2] + c * m[3],
    b * m[2] + d * m[3],
    a * m[4] + c * m[5] + e,
    b * m[4] + d * m[5] + f,
  ];
}

export function matrixOf(values: Values): Matrix {
  const {
    translateX = 0,
    translateY = 0,
    rotate = 0,
    scaleX = 1,
    scaleY = 1,
    transformOrigin: [x, y] = [0, 0],
  } = values;
  const [sine, cosine] = [Math.sin((rotate * Math.PI) / 180), Math.cos((rotate * Math.PI) / 180)];
  const [a, b, c, d] = [cosine * scaleX, sine * scaleX, -sine * scaleY, cosine * scaleY];
  return multiply(values.transform ?? IDENTITY, [
    a,
    b,
    c,
    d,
    translateX + x - a * x - c * y,
    translateY + y - b * x - d * y,
  ]);
}

export function mapBox([a, b, c, d, e, f]: Matrix, box: Box): Box {
  const [x, y] = [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2];
  const [middleX, middleY] = [a * x + c * y + e, b * x + d * y + f];
  const reachX = Math.abs(a) * (box[2] - x) + Math.abs(c) * (box[3] - y);
  const reachY = Math.abs(b) * (box[2] - x) + Math.abs(d) * (box[3] - y);
  return [middleX - reachX, middleY - reachY, middleX + reachX, middleY + reachY];
}

export function meet(a: Box, b: Box): Box {
  return [Math.max(a[0], b[0]), Math.max(a[1], b[1]), Math.min(a[2], b[2]), Math.min(a[3], b[3])];
}

export function join(a: Box, b: Box): Box {
  return [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[2], b[2]), Math.max(a[3], b[3])];
}

export const grown = (box: Box, by: number): Box => [box[0] - by, box[1] - by, box[2] + by, box[3] + by];
export const inPixels = (box: Box): Box => [
  Math.floor(box[0]),
  Math.floor(box[1]),
  Math.ceil(box[2]),
  Math.ceil(box[3]),
];
export const isEmpty = (box: Box) => !(box[0] < box[2] && box[1] < box[3]);
