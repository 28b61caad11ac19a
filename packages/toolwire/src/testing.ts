export * from '@toolwire/testing';
