package org.pauselens.acceptance.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.ref.WeakReference;

/** A program that collects only when told to: each line of its input is a number of young collections to cause. */
public final class Allocator {
    static volatile Object garbage;

    private Allocator() {}

    public static void main(String[] args) throws IOException {
        BufferedReader orders = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        System.gc();
        System.out.println("ready");
        for (String order = orders.readLine(); order != null; order = orders.readLine()) {
            for (int left = Integer.parseInt(order); left > 0; left--) {
                WeakReference<Object> canary = new WeakReference<>(new Object());
                while (!canary.refersTo(null)) {
                    garbage = new byte[1000];
                }
            }
            System.gc();
            System.out.println("done");
        }
    }
}
