Object.assign(TUNES, { cheese: [587, 640, 784, 880], cat: [392, 349, 320, 294] });
