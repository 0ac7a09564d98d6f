/** What sections write on and formats implement: a page of tables, facts and cards, without markup. */
package org.pauselens.reports.page;
