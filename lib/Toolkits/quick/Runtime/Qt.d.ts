declare const Qt: { isQtObject(value: unknown): boolean };
