import * as tf from '@tensorflow/tfjs';

const model = tf.sequential();
model.add(tf.layers.embedding({ inputDim: 100, outputDim: 8, inputLength: 3 }));
model.add(tf.layers.flatten());
model.add(tf.layers.dense({ units: 1 }));
model.compile({ optimizer: 'adam', loss: 'meanSquaredError' });

const words = tf.tensor2d([[7, 42, 100]]);
await model.fit(words, tf.tensor2d([[1]]), { verbose: 0 });
