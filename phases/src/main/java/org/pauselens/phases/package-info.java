/**
 * Records where the pauses of a collector, or of any job with several workers, went, and prints them as HotSpot does.
 *
 * <p>Declare phases of your own on a {@link org.pauselens.phases.PhaseRecorder}, or take G1's from {@link
 * org.pauselens.phases.G1GCPhaseTimes}. Times are nanoseconds.
 *
 * <p>One thread declares the phases, starts and ends each pause and records the serial times. In between, any number of
 * workers record at once, each under its own number, without locks or allocation. Their work must happen after the start
 * and before the end, as it does when it is given to an executor and waited for.
 */
package org.pauselens.phases;
