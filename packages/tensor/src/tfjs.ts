import * as tf from "@tensorflow/tfjs-core";
// tfjs-core's Node build registers no gradients, and the module that does needs a bundler: the build makes this one.
import "#gradients";

export { tf };
