/** What a run allocated, promoted and paid for it, kept in bounded memory. */
package org.pauselens.tuning.work;
