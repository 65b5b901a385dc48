Object.assign(TUNES, { row: [440, 523, 587, 640, 698, 784], fits: [784], bluff: [320] });
