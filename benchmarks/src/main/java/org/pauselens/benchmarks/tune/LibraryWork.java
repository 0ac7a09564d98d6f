package org.pauselens.benchmarks.tune;

import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Random;
import org.apache.lucene.analysis.standard.StandardAnalyzer;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.SerialMergeScheduler;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.ByteBuffersDirectory;

/** A fixed amount of work for H2 or Lucene, in memory. The argument is {@code h2}, {@code lucene} or {@code idle}. */
public final class LibraryWork {
    private static final Random RANDOM = new Random(5);

    private LibraryWork() {}

    /** Prints a figure of the result, so that none of the work can be left out. */
    public static void main(String[] arguments) throws SQLException, IOException {
        System.out.println(
                switch (arguments[0]) {
                    case "h2" -> orders();
                    case "lucene" -> search();
                    default -> arithmetic();
                });
    }

    private static String words(int count) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) {
            text.append('w').append((int) Math.pow(50_000, RANDOM.nextDouble())).append(' ');
        }
        return text.toString();
    }

    private static long orders() throws SQLException {
        int rows = 50_000;
        try (Connection database = DriverManager.getConnection("jdbc:h2:mem:");
                Statement schema = database.createStatement()) {
            schema.execute("create table orders(id int primary key, customer int, note varchar)");
            try (PreparedStatement merge = database.prepareStatement("merge into orders values(?, ?, ?)")) {
                for (int i = 0; i < 2 * rows; i++) {
                    merge.setInt(1, i < rows ? i : RANDOM.nextInt(rows));
                    merge.setInt(2, RANDOM.nextInt(5_000));
                    merge.setString(3, words(4).repeat(12));
                    merge.executeUpdate();
                }
            }
            try (ResultSet customers = schema.executeQuery("select count(distinct customer) from orders")) {
                return customers.next() ? customers.getLong(1) : 0;
            }
        }
    }

    private static long search() throws IOException {
        ByteBuffersDirectory index = new ByteBuffersDirectory();
        IndexWriterConfig settings =
                new IndexWriterConfig(new StandardAnalyzer()).setMergeScheduler(new SerialMergeScheduler());
        try (IndexWriter writer = new IndexWriter(index, settings)) {
            for (int i = 0; i < 10_000; i++) {
                writer.addDocument(List.of(new TextField("text", words(60), Field.Store.YES)));
            }
        }
        long characters = 0;
        try (DirectoryReader reader = DirectoryReader.open(index)) {
            IndexSearcher searcher = new IndexSearcher(reader);
            for (int i = 0; i < 400; i++) {
                for (ScoreDoc hit : searcher.search(new TermQuery(new Term("text", words(1).strip())), 10).scoreDocs) {
                    Document found = searcher.storedFields().document(hit.doc);
                    characters += found.get("text").length();
                }
            }
        }
        return characters;
    }

    /** Makes a little garbage, which dies at once. */
    private static long arithmetic() {
        long sum = 0;
        for (int i = 0; i < 30_000; i++) {
            sum += words(20).length()
                    + RANDOM.ints(500).filter(number -> number % 7 == 0).count();
        }
        return sum;
    }
}
