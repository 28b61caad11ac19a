export * from '@toolwire/testing/conformance';
