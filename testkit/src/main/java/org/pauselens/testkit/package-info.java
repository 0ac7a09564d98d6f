/**
 * One suite for each service. Extend it in a test of your own and return your provider from {@link
 * org.pauselens.testkit.ProviderContract#provider()}. {@link org.pauselens.testkit.SampleRun} has the events that the
 * suites use, for further tests.
 */
package org.pauselens.testkit;
